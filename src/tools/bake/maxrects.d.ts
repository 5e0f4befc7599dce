// The package's main entry cannot be imported as a module, and its module build has no types.
declare module 'maxrects-packer/dist/maxrects-packer.mjs' {
  export * from 'maxrects-packer';
}
