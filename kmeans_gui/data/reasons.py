"""Why a column is not a feature by default, or a row was set aside. Project files store the keys."""

from kmeans_gui.text import Text

REASONS = {
    "text": Text("text"),
    "mixed": Text("numbers mixed with text"),
    "empty": Text("no values"),
    "beside": Text("notes beside the table"),
    "id": Text("an id"),
    "perhaps_id": Text("perhaps an id"),
    "row_number": Text("row numbers"),
    "group": Text("a class or group"),
    "code": Text("codes for categories"),
    "category": Text("a few values, like categories"),
    "year": Text("years"),
    "background": Text("background to the items"),
    "personal": Text("about the student, and not a mark"),
    "rank": Text("a rank"),
    "date": Text("a date or time"),
    "total": Text("a total or average"),
    "resit": Text("marks of a resit"),
    "copy": Text("a copy of another column"),
    "flag": Text("worked out from other columns"),
    "hidden": Text("hidden in the sheet"),
    "full_marks": Text("full marks"),
    "label": Text("known classes"),
    "result": Text("an earlier result"),
}

# Where the values alone have decided, what they showed.
EVIDENCE = {
    "perhaps_id": Text("perhaps an id: large, first and unrelated to the rest"),
    "category": Text("perhaps categories: only a few whole numbers"),
    "background": Text("background: unlike the items, and unrelated"),
}

# Columns that are left out for these reasons still describe the clusters.
DESCRIBING = ("text", "group", "code", "category", "year", "background", "personal", "label")

# Why a row of the file is not a row of the table.
ROW_REASONS = {
    "title": Text("above the table"),
    "about_columns": Text("about the columns"),
    "full_marks": Text("full marks"),
    "header": Text("the header again"),
    "heading": Text("a heading"),
    "summary": Text("totals or statistics"),
    "remark": Text("beneath the table"),
    "dummy": Text("a test student"),
    "spare": Text("spare, with no name or marks"),
}
