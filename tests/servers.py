PASSWORD = "plum-kettle-river"
