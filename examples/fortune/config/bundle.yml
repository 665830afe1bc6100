name: terret-fortune
requires:
  - terret-fortune # its exports become plugins that rows can name
rows:
  - id: fortune
    plugin: Fortune
