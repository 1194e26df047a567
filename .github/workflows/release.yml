name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # On a tag, this also uploads the tarball and the site as artifacts.
  test:
    uses: ./.github/workflows/ci.yml

  tarball:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: tarball
      - run: gh release create "$GITHUB_REF_NAME" ./*.tgz --verify-tag --notes "CHANGELOG.md lists the changes."
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  site:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
