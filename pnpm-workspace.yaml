packages:
  - packages/*
  - services/*
  - infra
  - bench
  - faults
  - tests
  - examples

ignoredBuiltDependencies:
  - "@parcel/watcher"
  - "@scarf/scarf"
  - "@swc/core"
  - esbuild
  - unrs-resolver

onlyBuiltDependencies:
  - better-sqlite3
patchedDependencies:
  dependency-cruiser: patches/dependency-cruiser.patch
  kafkajs@2.2.4: patches/kafkajs@2.2.4.patch
