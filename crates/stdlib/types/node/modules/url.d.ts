export { URL, URLSearchParams };
export function fileURLToPath(url: string | URL): string;
export function pathToFileURL(path: string): URL;
