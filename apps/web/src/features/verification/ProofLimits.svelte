<script lang="ts"></script>

<div class="limits">
  <section>
    <h3 class="eyebrow">What a receipt proves</h3>
    <ul>
      <li>The server could not pick or foresee the faces: its seed came before the nonce.</li>
      <li>The player could not either: the seed was still secret.</li>
      <li>No roll was left out: each seat's receipts are numbered.</li>
    </ul>
  </section>
  <section>
    <h3 class="eyebrow">What it does not</h3>
    <ul>
      <li>Someone who both runs the server and rolls can read their own next seed.</li>
      <li>A server can refuse to answer, or serve a page that skips these checks.</li>
      <li>Only the browser that rolled knows that the nonce is really its own.</li>
    </ul>
  </section>
</div>

<style>
  .limits {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: var(--space-4);
  }

  ul {
    display: grid;
    gap: var(--space-1);
    margin-top: var(--space-2);
    padding-inline-start: var(--space-4);
    font-size: var(--text-sm);
  }
</style>
