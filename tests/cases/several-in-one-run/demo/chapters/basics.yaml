title: Basics
text: See [[other]], [[raid]] and [[nowhere]].
