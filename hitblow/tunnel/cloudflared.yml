# Stands in for the user's own config.yml, whose rules could send requests somewhere else.
no-autoupdate: true
