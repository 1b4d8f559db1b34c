customElements.define("turnwise-board", class extends HTMLElement {});
