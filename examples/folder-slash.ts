import type { Connect, Plugin } from "vite";

/** Sends `/pixi` to `/pixi/`, as static hosts do. Vite's own servers would answer 404. */
export function folderSlash(folders: readonly string[]): Plugin {
  function use({ middlewares }: { middlewares: Connect.Server }): void {
    middlewares.use(({ url = "" }, response, next) => {
      const [, folder = "", query = ""] = /^[^?]*\/([^/?]+)(\?.*)?$/.exec(url) ?? [];
      if (folders.includes(folder)) response.writeHead(302, { location: `./${folder}/${query}` }).end();
      else next();
    });
  }
  return { name: "folder-slash", configureServer: use, configurePreviewServer: use };
}
