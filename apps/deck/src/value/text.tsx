import { pieces } from "./pieces.js";

/** Text that a module or an agent wrote, whole, with its invisible characters spelled out. */
export function Text({ children }: { children: string }) {
  return (
    <span class="text" dir="ltr">
      {pieces(children).map(({ text, mark }) => {
        if (!mark) return text;
        return (
          <>
            <span class={mark === "layout" ? "mark plain" : "mark"}>{text}</span>
            {/* One break for a whole run, so that blank lines cannot push the next field out of sight. */}
            {mark === "layout" && text.includes("\\n") && <br />}
          </>
        );
      })}
    </span>
  );
}
