"""The parts of `records.reader`, in the order that a file passes through them.

- `files` makes sheets of rows, with `text_files`, `log_files`, `json_files` and `workbooks`.
- `detect` works out the `layout` of the columns, from a `sample` of the first rows.
- `coup_rows` and `shoe_breaks` read a sheet that has such a layout, one coup a row.
- `result_runs` and `grids` read any other, as runs of results.
"""
