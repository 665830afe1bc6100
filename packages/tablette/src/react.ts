import { Component, type ComponentType, createElement, type ReactNode, Suspense } from "react";
import { messageOf } from "./errors.js";
import type { ModuleSurfaceProps, StudioModule } from "./types.js";

/** The props of {@link ModuleSurfaceHost}. `onUse` and `host` go to the Surface. */
export interface ModuleSurfaceHostProps extends ModuleSurfaceProps {
  module: Pick<StudioModule, "id" | "label" | "Surface">;
  /** Shown while a lazy Surface loads. */
  fallback?: ReactNode;
}

class SurfaceBoundary extends Component<{ label: string; children?: ReactNode }, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(thrown: unknown) {
    return { failure: messageOf(thrown) };
  }

  override render(): ReactNode {
    if (this.state.failure === undefined) return this.props.children;
    return createElement("p", { role: "alert" }, `${this.props.label} could not be shown: ${this.state.failure}`);
  }
}

/** Draws a module's Surface, or nothing if it has none. A Surface that throws becomes an alert, and the page lives on. */
export function ModuleSurfaceHost({ module, fallback = null, onUse, host }: ModuleSurfaceHostProps): ReactNode {
  if (!module.Surface) return null;
  const surface = createElement(module.Surface as ComponentType<ModuleSurfaceProps>, { onUse, host });
  // The key gives each module its own boundary, so one failure does not outlast a switch to another module.
  return createElement(
    SurfaceBoundary,
    { key: module.id, label: module.label },
    createElement(Suspense, { fallback }, surface),
  );
}
