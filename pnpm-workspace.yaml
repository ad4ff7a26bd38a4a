packages:
  - apps/*
  - bench
  - packages/*

engineStrict: true
savePrefix: ''
allowBuilds:
  esbuild: false
