"""What `army`, `event`, `pair` and `print` decide. Like the pipeline, it joins several stages."""
