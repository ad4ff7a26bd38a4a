// The part of the rules that holds the Markdown parser, as a file that can be fetched by itself.
export { plainText, readMarkup } from '@open-stakes/rules';
