{#- Without dates, so that the same rules give the same bytes. -#}
{%- if config.site_url -%}
<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages %}
<url><loc>{{ config.site_url }}{{ file.url }}</loc></url>
{%- endfor %}
</urlset>
{%- endif -%}
