// Reading a large file takes most of a second, which the page spends answering its user.
import { previewNotes, type NotesImport } from '@open-stakes/rules';

addEventListener('message', ({ data }: MessageEvent<NotesImport>) => {
  postMessage(previewNotes(data));
});
