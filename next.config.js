const createNextIntlPlugin = require('next-intl/plugin');

/** @type {import('next').NextConfig} */
const config = {
  agentRules: false,
  poweredByHeader: false,
  devIndicators: false,
  experimental: { agentUpgrade: false },
  // `npm run typecheck` does this, so that a first `npm start` need not wait for it.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ['@electric-sql/pglite'],
  sassOptions: { quietDeps: true, silenceDeprecations: ['import'] },
};

module.exports = createNextIntlPlugin('./lib/i18n/request.ts')(config);
