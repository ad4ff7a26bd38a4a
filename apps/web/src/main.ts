import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/inter/wght.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { catchFiles } from './features/files/catch-files.ts';
import { ignoreDoubleClicks } from './ui/single-clicks.ts';
import './ui/tokens.css';
import './ui/base.css';
import './too-old.css';

// Pasting another link of the same room changes only the fragment, and the link decides the view.
window.addEventListener('hashchange', () => location.reload());

ignoreDoubleClicks();
catchFiles();

// The style sheet decides whether the browser is too old, since such a browser may not get this far.
const tooOld = document.querySelector('#too-old');
if (!tooOld?.clientHeight) {
  tooOld?.remove();
  mount(App, { target: document.body });
}
