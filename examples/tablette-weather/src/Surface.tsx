import type { ModuleSurfaceProps } from "@tablette/module-sdk";
import { useState } from "react";

export default function WeatherSurface({ onUse }: ModuleSurfaceProps) {
  const [place, setPlace] = useState("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onUse?.(`Chart this week's temperatures in ${place.trim()}`);
      }}
    >
      <label>
        Place <input value={place} onChange={(event) => setPlace(event.target.value)} required />
      </label>
      <button type="submit">Ask in Sketch</button>
    </form>
  );
}
