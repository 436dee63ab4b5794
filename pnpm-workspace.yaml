packages:
  - packages/*
  - services/*
  - infra
  - bench
  - tests

onlyBuiltDependencies:
  - better-sqlite3

ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@scarf/scarf"
  - "@swc/core"
  - esbuild
  - unrs-resolver
