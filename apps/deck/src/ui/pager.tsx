import { Button } from "./button.js";

export const PAGE_SIZE = 50;

interface Props {
  rows: { id: number }[];
  /** The cursors of the pages so far. The last is this page's. */
  trail: number[];
  onChange(trail: number[]): void;
}

export function Pager({ rows, trail, onChange }: Props) {
  const last = rows.length === PAGE_SIZE ? rows.at(-1) : undefined;
  if (!last && trail.length === 0) return null;
  return (
    <div class="row">
      <Button busy={trail.length === 0} onClick={() => onChange(trail.slice(0, -1))}>
        Newer
      </Button>
      <Button busy={!last} onClick={() => last && onChange([...trail, last.id])}>
        Older
      </Button>
    </div>
  );
}
