// Note-taking apps hide these. One that opens a line and is never closed runs to the end.
const COMMENTS = /%%[^]*?%%|<!--[^]*?-->|^%%[^]*/gm;

export function commentsIn(text: string): string[] {
  return text.match(COMMENTS) ?? [];
}

export function withoutComments(text: string): string {
  return text.replace(COMMENTS, '');
}
