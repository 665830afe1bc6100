packages:
  - packages/*
  - apps/*
  - examples/*
  - bench
  - checks

catalog:
  acorn: ^8.19.2
  node-sqlite3-wasm: 0.8.60
  typebox: ^1.4.7

allowBuilds:
  esbuild: false
engineStrict: true

overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3
