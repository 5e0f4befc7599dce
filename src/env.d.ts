interface ImportMetaEnv {
  readonly VITE_VERSION: string;
  readonly VITE_ENVIRONMENT: string;
  readonly VITE_SITE_URL?: string;
}
