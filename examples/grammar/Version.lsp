(defparameter *grammar-version* "Miniature ERG (2025)")
