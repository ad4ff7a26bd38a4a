packages:
  - apps/*
  - packages/*

engineStrict: true
savePrefix: ''
allowBuilds:
  esbuild: false
