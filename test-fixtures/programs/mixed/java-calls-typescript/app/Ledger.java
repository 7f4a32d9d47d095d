package app;

import ts.money.bank_account.Account;

public interface Ledger {
    void record(Account account, double amount);
}
