// What a generator's page holds of its author's zine.

import type { View } from "../prep/state.ts";

export interface Contents {
  title: string;
  introduction: string;
  source: string;
  /** In Base64. */
  files: Record<string, string>;
  params: Record<string, string>;
  view: View;
  offers: { look: boolean; edition: boolean };
}
