title: Index
text: All rules from A to Z.
