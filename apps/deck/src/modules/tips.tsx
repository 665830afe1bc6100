import { useRead } from "../daemon/use-read.js";
import { Text } from "../value/text.js";

/** The daemon gives each tip once, so this reads once. */
export function Tips({ module }: { module: string }) {
  const tips = useRead("tips.take", { module }, []).data?.tips ?? [];
  return (
    <>
      {tips.map(({ id, text }) => (
        <p key={id} class="callout clipped">
          <span>
            <strong>A tip from {module}:</strong> <Text>{text}</Text>
          </span>
        </p>
      ))}
    </>
  );
}
