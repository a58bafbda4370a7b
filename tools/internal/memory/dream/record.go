package dream

// A record is the folder-less name under which one dream's files are kept.
type record string

const openDream record = "open"

func (r record) file() string { return StateDir + "/" + string(r) + ".json" }
