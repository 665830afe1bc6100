# Mounts the tool, and permits nothing.
bundles:
  - terret
  - terret-fortune
