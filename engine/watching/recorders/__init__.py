"""Turns a source into one that prints the lines that it runs and the values of its variables.

Each row that it prints is a record separator, a JSON array and a line end. The array holds the
sites that were reached since the last row, and the variables that had changed by the last of them.

- A site is a line's number times 100, plus a count within the line. It is negative where a call
  returns to it, and 0 where the recording was cut short.
- A variable is named "function:name", or "name" if it is global.
- An object is a JSON object, and a map is one whose only key, "#", holds its pairs.
"""
