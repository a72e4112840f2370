import { loadAbout } from "./about.ts";
import { App } from "./App.tsx";
import { start } from "./start.ts";
import { loadCards } from "./store/shelf.ts";

start(async () => {
  await Promise.all([loadAbout(), loadCards()]);
  return <App />;
});
