/** The file in which `beanstone assets` notes what it has copied. Its next run reads it, and so does the service. */
export const MANIFEST = "beanstone.json";

export interface Manifest {
  /** False after `--scripts-only`. */
  pages: boolean;
  /** From the manifest's own folder. Any other file there is the site's own. */
  files: string[];
}
