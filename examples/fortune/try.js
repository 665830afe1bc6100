import { fileURLToPath } from "node:url";
import { bootProfile } from "@vyre/tool-registry/profiles";

const home = fileURLToPath(new URL("home", import.meta.url));

for (const name of ["plain", "lucky"]) {
  const loader = await bootProfile({ home, name, from: home });
  loader.ctx.get("sessions").create("s1");
  const { content, error } = await loader.ctx.get("tools").execute({ id: "c1", name: "fortune", sessionId: "s1" });
  console.log(`${name}: ${error ?? content}`);
  await loader.shutdown();
}
