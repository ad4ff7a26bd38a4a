<!-- Draws what someone wrote in Markdown. It takes its font, colour and alignment from its parent. -->
<script lang="ts">
  import type { TextElement, TextKind, TextNode } from '@open-stakes/rules';
  import { AS_TYPED, textReader } from './reader.svelte.ts';
  import Spoiler from './Spoiler.svelte';
  import './rich-text.css';

  interface Props {
    text: string;
    kind: TextKind;
    /** Plain words, such as a name, that open the first paragraph. */
    lead?: string;
    /** Makes the task boxes tickable. It is given the line that the task starts on. */
    ontask?: (line: number) => void;
  }

  const { text, kind, lead = '', ontask }: Props = $props();
  const id = $props.id();

  // An edit hides the spoilers again.
  let opened = $state.raw<{ text: string; spoilers: number[] } | null>(null);
  const revealed = $derived(opened?.text === text ? opened.spoilers : []);
  const blocks = $derived.by(() => {
    if (text === '') return [];
    const reader = textReader() ?? AS_TYPED;
    return reader.readMarkup(text, kind, (spoiler) => revealed.includes(spoiler));
  });
  const opening = $derived.by(() => {
    const [first] = blocks;
    return lead && first?.type === 'element' && first.tag === 'p' ? first : null;
  });

  function toggle(spoiler: number) {
    const others = revealed.filter((other) => other !== spoiler);
    opened = { text, spoilers: revealed.includes(spoiler) ? others : [...others, spoiler] };
  }
</script>

{#snippet element({ tag, children, href, start, done, line, align }: TextElement)}
  {#if tag === 'a'}
    <a {href} title={href} target="_blank" rel="noopener noreferrer">{@render nodes(children)}</a>
  {:else if /^h\d$/.test(tag)}
    <!-- One level for every size, since a pasted text may skip levels or outrank the page. -->
    <h2 class={tag}>{@render nodes(children)}</h2>
  {:else if ontask && line !== undefined}
    <li class="task">
      <label>
        <input
          type="checkbox"
          checked={done}
          aria-labelledby="{id}-{line}"
          onchange={() => ontask(line)}
        />
      </label>
      <div id="{id}-{line}">{@render nodes(children)}</div>
    </li>
  {:else if done !== undefined}
    <li class="task">
      <span role="img" aria-label={done ? 'Done' : 'To do'}>{done ? '☑' : '☐'}</span>
      <div>{@render nodes(children)}</div>
    </li>
  {:else if tag === 'ol'}
    <ol dir="auto" {start}>{@render nodes(children)}</ol>
  {:else if tag === 'table'}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <table dir="auto" tabindex="0">{@render nodes(children)}</table>
  {:else}
    {const dir = $derived(tag === 'ul' || tag === 'blockquote' ? 'auto' : null)}
    <svelte:element this={tag} {dir} class={align}>
      {@render nodes(children)}
    </svelte:element>
  {/if}
{/snippet}

{#snippet nodes(list: readonly TextNode[])}
  {#each list as node, place (place)}
    {#if node.type === 'element'}
      {@render element(node)}
    {:else if node.type === 'text'}
      {#if node.revealed}<mark>{node.text}</mark>{:else}{node.text}{/if}
    {:else if node.type === 'break'}
      <br />
    {:else if node.type === 'code'}
      <code>{node.text}</code>
    {:else if node.type === 'fence'}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <pre dir="ltr" tabindex="0">{node.text}</pre>
    {:else if node.type === 'rule'}
      <hr />
    {:else if node.type === 'spoiler'}
      <Spoiler revealed={node.revealed} ontoggle={() => toggle(node.index)} />
    {/if}
  {/each}
{/snippet}

<div class="rich-text">
  {#if lead}
    <p><b><bdi>{lead}</bdi></b> {@render nodes(opening?.children ?? [])}</p>
  {/if}
  {@render nodes(blocks.slice(opening ? 1 : 0))}
</div>
