import saveAs from 'file-saver';

export function downloadFile(name: string, content: Blob | string): void {
  saveAs(content instanceof Blob ? content : new Blob([content], { type: 'application/octet-stream' }), name);
}
