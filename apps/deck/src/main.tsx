import { toFailure } from "@vyre/contract";
import { render } from "preact";
import { follow } from "./daemon/changes.js";
import { link, signIn } from "./daemon/request.js";
import { followAddress, href, route } from "./shell/route.js";
import { Shell } from "./shell/shell.js";
import { SignedOut } from "./shell/signed-out.js";
import { applyTheme } from "./shell/theme.js";
import { useCell } from "./ui/cell.js";
import { guardPresses } from "./ui/press.js";
import "./styles/index.css";

/** Spends the key of a sign-in link, and takes it out of the address and the history. Answers why it failed. */
async function enter(): Promise<string | undefined> {
  const [page, key, ...to] = route.get();
  if (page !== "enter" || !key) return undefined;
  history.replaceState(null, "", href(...to));
  route.set(to);
  return signIn(key).then(
    () => undefined,
    (error) =>
      toFailure(error).code === "signed_out" ? "That link has been used, or is too old. Get a new one:" : undefined,
  );
}

function App({ why }: { why?: string }) {
  const state = useCell(link);
  if (state === "connecting") return null;
  return state === "signed-out" ? <SignedOut why={why} /> : <Shell />;
}

applyTheme();
guardPresses();
const why = await enter();
followAddress();
// A link pasted into an open tab changes only the fragment.
route.watch(([page]) => page === "enter" && location.reload());
void follow();
render(<App why={why} />, document.body);
