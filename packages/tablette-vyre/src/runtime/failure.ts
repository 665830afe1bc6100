/** An error as a module throws it. The runtime ships inside the module, which imports nothing of Vyre. */
export const failure = (code: string, message: string): Error => Object.assign(new Error(message), { code });
