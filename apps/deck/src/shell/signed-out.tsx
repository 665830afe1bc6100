import { Text } from "../value/text.js";

export function SignedOut({ why }: { why?: string }) {
  return (
    <main class="alone">
      <img src="/icon.svg" alt="" width={40} height={40} />
      <h1>Sign in from a terminal</h1>
      <p class="muted">
        <Text>{why ?? "This command opens a link that signs this browser in. Each link works once."}</Text>
      </p>
      <code class="command">vyre deck</code>
    </main>
  );
}
