import Stripe from "stripe";

export const SAMPLE = {
  id: "in_1",
  object: "invoice",
  number: "NB-0001",
  customer: "cus_juniper",
  customer_name: "Juniper Studio",
  amount_due: 4200,
  currency: "usd",
  hosted_invoice_url: "https://pay.example/in_1",
};

const toInvoice = ({ id, number, customer, customer_name, amount_due, currency, hosted_invoice_url }) => ({
  id,
  number,
  customer,
  name: customer_name,
  amount: amount_due,
  currency,
  url: hosted_invoice_url,
});

/** Stripe's own refusals become coded ones. Anything else, such as a key that is not stored, stays as it is. */
function refused(error) {
  if (!error.statusCode) throw error;
  throw Object.assign(new Error(`Stripe answered ${error.statusCode}: ${error.message}`), { code: "refused" });
}

/** @type {import("@vyre/module-sdk").Module} */
export default {
  start(ctx) {
    // The package is unchanged. It holds a placeholder, which Vyre swaps for the key on api.stripe.com alone.
    // Whether a write goes again is for the person to say, so it makes no retries.
    const stripe = new Stripe(ctx.vault.placeholder("stripe"), { maxNetworkRetries: 0, telemetry: false });

    ctx.tool("invoices.open", {
      description: "List the invoices that are sent and not paid yet, newest first, 100 to a page.",
      input: {
        type: "object",
        properties: { after: { type: "string", description: "The last id of the page before" } },
      },
      examples: [
        { input: {}, fakes: { vault: { stripe: { body: { object: "list", data: [SAMPLE], has_more: false } } } } },
      ],
      async run({ after }) {
        const page = await stripe.invoices.list({ status: "open", limit: 100, starting_after: after }).catch(refused);
        return { invoices: page.data.map(toInvoice), more: page.has_more };
      },
    });

    ctx.tool("invoices.bill", {
      description: "Make an invoice of one line, due in 30 days, and have Stripe email it to the customer.",
      input: {
        type: "object",
        required: ["customer", "amount", "currency", "description"],
        properties: {
          customer: { type: "string", pattern: "^cus_\\w+$" },
          amount: { type: "integer", minimum: 1, description: "In the currency's smallest unit, such as cents" },
          currency: { type: "string", pattern: "^[a-z]{3}$" },
          description: { type: "string", minLength: 1 },
        },
      },
      examples: [
        {
          input: { customer: "cus_juniper", amount: 4200, currency: "usd", description: "Rye loaves for May" },
          fakes: { vault: { stripe: { body: SAMPLE } } },
        },
      ],
      // These three writes are the plan in module.json, so one approval covers them all.
      async run({ customer, amount, currency, description }) {
        try {
          const { id } = await stripe.invoices.create({
            customer,
            currency,
            collection_method: "send_invoice",
            days_until_due: 30,
          });
          await stripe.invoiceItems.create({ invoice: id, customer, currency, amount, description });
          return toInvoice(await stripe.invoices.sendInvoice(id));
        } catch (error) {
          return refused(error);
        }
      },
    });

    // Vyre has checked the signature, and has dropped a repeated delivery.
    ctx.tool("invoices.stripe", {
      description: "Take an event from Stripe.",
      examples: [{ input: { type: "invoice.paid", data: { object: SAMPLE } } }],
      async run({ type, data }) {
        if (type !== "invoice.paid") return { used: false };
        const { id, number, name } = toInvoice(data.object);
        ctx.events.emit("invoices.paid", { id });
        await ctx.push.offer({ kind: "paid", title: `Invoice ${number ?? id} is paid`, body: name ?? undefined });
        return { used: true };
      },
    });
  },
};
