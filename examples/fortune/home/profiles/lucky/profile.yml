# The same bundles. patch.yml permits the tool.
bundles:
  - terret
  - terret-fortune
