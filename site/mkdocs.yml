# What all languages share. A build appends site_name, nav, extra and site_url, and stages the pages as docs/.
strict: true
site_dir: built
use_directory_urls: false
theme:
  name: material
  custom_dir: overrides
  font: false
  variant: classic  # For Zensical, whose default looks differ.
plugins: []
validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
# Of the theme's files, the pages load only the main style sheet. A book may be called `templates`.
exclude_docs: |
  !/templates/
  /assets/images/
  /assets/javascripts/
  /assets/stylesheets/palette*
  /assets/stylesheets/*.map
