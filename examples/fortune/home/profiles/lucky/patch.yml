rows:
  - id: allow_list
    config: # replaces the whole config, so list every pattern
      patterns:
        - fortune
