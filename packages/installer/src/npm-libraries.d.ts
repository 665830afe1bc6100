// npm's libraries ship no types. This is as much of them as `npm-main.ts` uses.

declare module "@npmcli/config" {
  export default class Config {
    constructor(options: object);
    load(): Promise<void>;
    flat: object;
  }
}

declare module "@npmcli/config/lib/definitions/index.js" {
  const definitions: object;
  export default definitions;
}

declare module "@npmcli/arborist" {
  export default class Arborist {
    constructor(options: object);
    buildIdealTree(options: object): Promise<{ inventory: Map<string, { isRoot: boolean; inert?: boolean }> }>;
    reify(options: object): Promise<unknown>;
  }
}

declare module "pacote" {
  const pacote: { extract(spec: string, folder: string, options: object): Promise<unknown> };
  export default pacote;
}
