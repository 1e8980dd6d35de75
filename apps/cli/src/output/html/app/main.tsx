import { render } from "preact";
import { App, type View } from "./app.js";
import { loadContents, loadPage } from "./parts.js";
import { parseRoute } from "./route.js";

async function start(root: HTMLElement): Promise<void> {
  const contents = await loadContents();

  async function show(): Promise<void> {
    const { hash } = location;
    const route = parseRoute(hash, contents.pageCount);
    const view: View = { ...route, pages: await Promise.all(route.places.map(loadPage)) };
    if (hash === location.hash) render(<App contents={contents} view={view} />, root);
  }

  addEventListener("hashchange", async () => {
    await show();
    // What a browser does for a new page.
    scrollTo(0, 0);
    root.querySelector("main")?.focus({ preventScroll: true });
  });
  await show();
}

const root = document.getElementById("report") as HTMLElement;
start(root).catch(() => {
  render(<p class="notice">This report cannot be opened: the file is damaged, or the browser is too old.</p>, root);
});
