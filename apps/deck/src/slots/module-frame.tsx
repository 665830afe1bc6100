import { type Answer, toFailure } from "@vyre/contract";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { request } from "../daemon/request.js";
import type { Reading } from "../daemon/use-read.js";
import { Button } from "../ui/button.js";
import { Loaded } from "../ui/loaded.js";
import { openHold } from "../waiting/one-hold.js";
import { readFrameMessage } from "./frame-messages.js";
import { useFreshness } from "./use-freshness.js";

/** The browser's few connections are shared with the Gate's own buttons, so a page cannot be let fill them. */
const MAX_QUEUED = 100;
const TOO_MANY = { code: "limit", message: `more than ${MAX_QUEUED} calls are waiting. Await each call` };

/** Answers one frame's calls in order, always as its module, whatever the page says. */
function serve(frame: HTMLIFrameElement, module: string): () => void {
  const lane = { last: Promise.resolve(), queued: 0, open: true };
  function onMessage({ source, data }: MessageEvent): void {
    const message = source === frame.contentWindow && readFrameMessage(data);
    if (!message) return;
    // On the border, so that a fresh frame begins as tall as the last.
    if ("height" in message) return void frame.parentElement?.style.setProperty("--height", `${message.height}px`);
    const { id, tool, input } = message;
    const reply = (answer: Answer): void => frame.contentWindow?.postMessage({ id, answer }, "*");
    if (lane.queued >= MAX_QUEUED) {
      reply({ error: TOO_MANY });
      return;
    }
    // A card that nobody tapped for waits in the list, so that a page cannot keep throwing it in the way.
    const wasTapped = document.activeElement === frame && navigator.userActivation.isActive;
    lane.queued++;
    lane.last = lane.last.then(async () => {
      if (!lane.open) return;
      const answer = await request<Answer>("slot.call", {
        module,
        tool,
        input,
        as: "module",
        untapped: !wasTapped,
      }).catch((error): Answer => ({ error: toFailure(error) }));
      lane.queued--;
      if (answer.held && wasTapped && !openHold.get()) openHold.set(answer.held);
      reply(answer);
    });
  }
  addEventListener("message", onMessage);
  return () => {
    lane.open = false;
    removeEventListener("message", onMessage);
  };
}

interface Props {
  module: string;
  kind: "view" | "panel";
  name: string;
}

function Frame({ module, kind, name, url, onLeft }: Props & { url: string; onLeft(): void }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const loads = useRef(0);
  useLayoutEffect(() => (frame.current ? serve(frame.current, module) : undefined), [module]);
  return (
    <iframe
      ref={frame}
      class={`frame ${kind}`}
      title={`The ${name} ${kind} of ${module}`}
      sandbox="allow-scripts allow-forms"
      src={url}
      // The browser blocks a navigation, and loads its own error page in place of the module's.
      onLoad={() => ++loads.current > 1 && onLeft()}
    />
  );
}

/** A module's own page, inside a border that says whose it is. A panel is drawn afresh when it may be out of date. */
export function ModuleFrame({ module, kind, name }: Props) {
  const [page, setPage] = useState<Reading<{ url: string }>>({});
  const border = useRef<HTMLDivElement>(null);
  const freshness = useFreshness(module, kind === "panel");
  const load = () =>
    request<{ url: string }>("frame", { module, kind, name }).then(
      (data) => setPage({ data }),
      (error) => setPage({ failure: toFailure(error) }),
    );
  useEffect(() => {
    // What the person is typing into it would be lost.
    if (!border.current?.querySelector("iframe")?.contains(document.activeElement)) void load();
  }, [module, kind, name, freshness]);
  const left = { code: "denied", message: `A ${kind} of ${module} tried to leave its frame, and was stopped.` };
  return (
    <Loaded from={page}>
      {({ url }) => (
        <div ref={border} class="card">
          <div class="drawn-by item">
            <p class="grow muted small">
              Drawn by <strong>{module}</strong>. Vyre never asks for a key or an approval inside this border.
            </p>
            <Button kind="quiet" icon="refresh" label={`Refresh ${name}`} onClick={load} />
          </div>
          <Frame
            key={url}
            module={module}
            kind={kind}
            name={name}
            url={url}
            onLeft={() => setPage({ failure: left })}
          />
        </div>
      )}
    </Loaded>
  );
}
