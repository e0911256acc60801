"""Scripts that make the browser misbehave."""

DENY_STORAGE = """
for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, {get() { throw new DOMException("Access is denied", "SecurityError") }});
IDBFactory.prototype.open = () => { throw new DOMException("Access is denied", "SecurityError") };
"""
FILL_STORAGE = """
Storage.prototype.setItem = IDBObjectStore.prototype.put =
    () => { throw new DOMException("Full", "QuotaExceededError") };
undefined
"""
FILL_LOCAL_STORAGE = """Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError") }; 0"""
LOSE_DATABASE = "IDBDatabase.prototype.transaction = () => { throw new DOMException('Lost', 'UnknownError') }; 0"
# What PyScript logs when its own cache is refused.
PYSCRIPT_WITHOUT_STORAGE = (".* denied.*", ".*The event is already being dispatched.", "Event")
# As when the browser clears a site's data: a transaction ends with its requests still under way.
CUT_OFF_TRANSACTIONS = """mode => {
    const getAll = IDBObjectStore.prototype.getAll, cutOff = new WeakSet();
    IDBObjectStore.prototype.getAll = function (...asked) {
        const {transaction} = this;
        if (transaction.mode === mode && !cutOff.has(transaction)) {
            cutOff.add(transaction);
            queueMicrotask(() => transaction.abort());
        }
        return getAll.apply(this, asked);
    };
}"""
