site_name: sodzoo
site_description: A zoo for salient object detection in remote-sensing images
strict: true
use_directory_urls: false  # so that links also work without a server
exclude_docs: |
  *.py
  __pycache__

theme:
  name: material
  font: false  # the site loads nothing from other hosts
  palette: {primary: blue grey, accent: red}
  features: [content.code.copy, navigation.footer, navigation.sections]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

hooks: [docs/build_hooks.py]
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [.]
          options:
            extensions: ["docs/build_hooks.py:ExamplesAsCode"]
            docstring_section_style: list
            filters: ["!^_"]
            heading_level: 3
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_full_path: false
            show_root_heading: true
            show_source: false

nav:
  - Start here: index.md
  - Guides:
      - guides/picture.md
      - guides/scene.md
      - guides/own-objects.md
      - guides/compose.md
      - guides/paper.md
      - guides/plugin.md
      - guides/share.md
  - Predicting:
      - models.md
      - app.md
      - files.md
      - scenes.md
      - polygons.md
      - speed.md
  - Training:
      - finetune.md
      - labels.md
      - training.md
      - own-loop.md
      - sharing.md
  - Networks:
      - recipes.md
      - blocks.md
      - plugins.md
      - baselines.md
      - papers.md
  - Evaluating:
      - scoring.md
      - reports.md
  - Programming:
      - python.md
      - api.md
      - architecture.md
