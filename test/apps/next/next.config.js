const fourfold = require('fourfold/plugin');

module.exports = {
  webpack(config) {
    config.plugins.push(fourfold.webpack());
    return config;
  },
};
